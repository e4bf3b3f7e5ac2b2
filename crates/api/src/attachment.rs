use axum::http::{HeaderName, header};

/// The header that names a download. Only the letters, digits and hyphens of a text go into it.
pub(crate) fn attachment(name: &str, extension: &str) -> [(HeaderName, String); 1] {
    let letters: String = name.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect();
    let plain: String = letters.chars().filter(char::is_ascii).collect();
    let escaped: String = letters.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let file = |name: &str| format!("anneau-{name}.{extension}").replace("-.", ".");
    let value =
        format!("attachment; filename=\"{}\"; filename*=UTF-8''{}", file(&plain), file(&escaped));
    [(header::CONTENT_DISPOSITION, value)]
}

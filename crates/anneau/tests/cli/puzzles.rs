use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tempfile::{TempDir, tempdir};

use crate::{Ran, anneau};

const SHEET: &str = include_str!("../../../../fuzz/seeds/puzzle_sheet/lichess.csv");

fn import(folder: &TempDir, bytes: impl AsRef<[u8]>) -> Ran {
    let database = folder.path().join("anneau.db");
    Ran::with(anneau(&["puzzles", "import", "-", "--database"]).arg(database), bytes)
}

/// As `pzstd` packs it: a skippable frame before each part.
fn packed() -> Vec<u8> {
    let skippable = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4];
    let part =
        |bytes| [&skippable[..], &compress_to_vec(bytes, CompressionLevel::Fastest)].concat();
    SHEET.as_bytes().chunks(100).flat_map(part).collect()
}

#[test]
fn plain_and_packed_files_give_the_same_puzzles_once() {
    let folder = tempdir().unwrap();
    let first = import(&folder, packed());
    assert_eq!((first.status, first.out.trim()), (0, "Took 2 puzzles."));
    assert_eq!(import(&folder, SHEET).out.trim(), "Took 2 puzzles. Already there: 2.");
}

#[test]
fn what_is_sound_in_a_faulty_file_is_taken() {
    let broken = import(&tempdir().unwrap(), SHEET.replace("d1d8", "d1e8"));
    assert_eq!((broken.status, broken.out.trim()), (1, "Took 1 puzzle. Lines left out: 1."));
    assert!(broken.errors.contains("line 2: “d1e8” is not a legal move"), "{broken:?}");

    let cut = import(&tempdir().unwrap(), &packed()[..packed().len() - 10]);
    assert_eq!((cut.status, cut.out.trim()), (1, "Took 1 puzzle."));
    assert!(cut.errors.contains("damaged or cut short"), "{cut:?}");
}

#[test]
fn a_file_with_no_puzzle_is_refused_and_makes_no_database() {
    let folder = tempdir().unwrap();
    for (bytes, cause) in [
        (&b"\xd0\xcf\x11\xe0"[..], "Save it as CSV"),
        (b"BZh9", "Unpack it"),
        (b"FEN,Moves,Rating\n", "no puzzle under the header"),
        (b"", "not a Lichess puzzle file"),
    ] {
        let ran = import(&folder, bytes);
        assert!(ran.status == 1 && ran.errors.contains(cause), "{ran:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_export_holds_the_shipped_and_the_imported_and_adds_nothing_when_imported_again() {
    let folder = tempdir().unwrap();
    import(&folder, SHEET);
    let database = folder.path().join("anneau.db");
    let file = Ran::with(anneau(&["puzzles", "export", "--database"]).arg(database), "").out;
    let count = anneau_coach::puzzle::shipped().count() + 2;
    assert!(file.starts_with("PuzzleId,FEN,Moves,Rating,") && file.lines().count() == count + 1);
    let again = import(&folder, file).out.replace(',', "");
    assert_eq!(again.trim(), format!("Took {count} puzzles. Already there: {count}."));
}

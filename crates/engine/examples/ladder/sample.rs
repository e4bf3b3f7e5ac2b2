//! A mean with its 95% interval.

#[derive(Default)]
pub(crate) struct Sample(Vec<f64>);

impl Sample {
    pub(crate) fn add(&mut self, value: impl Into<f64>) {
        self.0.push(value.into());
    }

    pub(crate) fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub(crate) fn amount(&self) -> String {
        format!("{:.2} ± {:.2} (n = {})", self.mean(), self.margin(), self.0.len())
    }

    pub(crate) fn share(&self) -> String {
        format!("{:.1}% ± {:.1} (n = {})", self.mean() * 100.0, self.margin() * 100.0, self.0.len())
    }

    fn margin(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        1.96 * (squares / (count - 1.0) / count).sqrt()
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Sample {
        Sample(values.into_iter().collect())
    }
}

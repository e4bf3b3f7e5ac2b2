//! Chooses at run time between two compilations of the same code.

/// Compiles a block twice, and runs the AVX2, BMI2 and POPCNT version where the processor has them.
///
/// Only code inlined into the block gains, so mark its helpers `#[inline(always)]`. Choosing costs
/// one load and one well-predicted branch, so a recursive search can wrap its whole body. The block
/// is a closure: `return` and `?` leave the block, not the function around it.
///
/// ```
/// use anneau_rules::{Position, accelerated, attacks};
///
/// let board = *Position::start().board();
/// let mobility: u32 = accelerated! {
///     let mut total = 0;
///     for (square, piece) in board.iter() {
///         total += attacks::of(piece, square, board.occupied()).count();
///     }
///     total
/// };
/// assert_eq!(mobility, 76);
/// ```
#[macro_export]
macro_rules! accelerated {
    ($($body:tt)*) => {
        $crate::cpu::run(#[inline(always)] || { $($body)* })
    };
}

/// As [`accelerated!`] for a whole function, whose arguments then stay in registers.
macro_rules! accelerated_fn {
    ($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) $body:block) => {
        $(#[$doc])*
        #[inline(never)]
        fn $name($($arg: $type),*) {
            #[inline(never)]
            fn portable($($arg: $type),*) $body

            #[cfg(target_arch = "x86_64")]
            if $crate::cpu::x86::is_modern() {
                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn modern($($arg: $type),*) $body

                // SAFETY: the processor has every feature that `modern` enables.
                return unsafe { modern($($arg),*) };
            }
            portable($($arg),*)
        }
    };
}
pub(crate) use accelerated_fn;

#[inline(always)]
pub fn run<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if x86::is_modern() {
        // SAFETY: the processor has every feature that `run_modern` enables.
        return unsafe { x86::run_modern(work) };
    }
    run_portable(work)
}

#[inline(never)]
fn run_portable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod x86 {
    use std::sync::atomic::{AtomicU8, Ordering};

    const UNKNOWN: u8 = 0;
    const MODERN: u8 = 1;
    const OLD: u8 = 2;

    static PROCESSOR: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[inline(always)]
    pub(crate) fn is_modern() -> bool {
        let known = PROCESSOR.load(Ordering::Relaxed);
        known == MODERN || (known == UNKNOWN && detect())
    }

    #[cold]
    fn detect() -> bool {
        let modern = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        PROCESSOR.store(if modern { MODERN } else { OLD }, Ordering::Relaxed);
        modern
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(crate) fn run_modern<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

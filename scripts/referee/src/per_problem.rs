//! Runs the same tests on every problem.

/// Makes a module for each problem, with a test for each of these functions of a `&Problem`.
/// So `cargo test p1290` runs all that concerns one problem.
///
/// ```text
/// referee::test_each_problem! {
///     passes_its_traps,
///     #[ignore = "slow: every position"]
///     passes_every_position,
/// }
/// ```
#[macro_export]
macro_rules! test_each_problem {
    ($($(#[$attribute:meta])* $test:ident),* $(,)?) => {
        macro_rules! tests_of_one_problem {
            ($id:ident) => {$(
                #[test]
                $(#[$attribute])*
                fn $test() {
                    super::$test($crate::games::find(stringify!($id)).unwrap());
                }
            )*};
        }
        use $crate::a_module_for_each_problem;
        $crate::with_games!(a_module_for_each_problem);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! a_module_for_each_problem {
    ($($technique:literal: $($id:ident)*;)*) => {$($(
        mod $id {
            tests_of_one_problem!($id);
        }
    )*)*};
}

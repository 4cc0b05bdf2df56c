//! The value of `Problem::shared_rules`, which nothing in this crate reads.

use crate::technique::is_same;

/// The problems for which a release said yes. No is always safe, so the list need never grow.
const SHARING: [&str; 25] = [
    "abc229h",
    "agc002e",
    "arc137c",
    "cf1704f",
    "chomp",
    "cses1098",
    "cses1099",
    "cses2207",
    "ferguson",
    "nim_product_64",
    "p1247",
    "p1288",
    "p1290",
    "p2148",
    "p2197",
    "p2252",
    "p2490",
    "p2594",
    "p2599",
    "p3185",
    "p3235",
    "p3480",
    "p4279",
    "p6487",
    "sp2631",
];

pub(crate) const fn shared_rules(id: &str) -> bool {
    let mut index = 0;
    while index < SHARING.len() && !is_same(SHARING[index], id) {
        index += 1;
    }
    index < SHARING.len()
}

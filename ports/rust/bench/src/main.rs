//! Times the operations whose names contain one of the arguments, or all of them.

mod own;
mod pairings;
#[cfg(feature = "peers")]
mod peers;
mod suite;

fn main() {
    let mut suite = suite::Suite::new(std::env::args().skip(1).collect());
    own::add(&mut suite);
    pairings::add(&mut suite);
    #[cfg(feature = "peers")]
    peers::add(&mut suite);
    suite.run();
}

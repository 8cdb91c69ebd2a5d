//! Checks that `web/src/types.ts` matches the Rust types that the page reads and writes.

use mastermind_play::jobs::Job;
use ts_rs::{Config, TS, TypeVisitor};

use crate::tab::Preview;
use crate::{Correction, Reply, Request, Trouble};

/// The declarations of a type and of all that it holds.
#[derive(Default)]
struct Declarations(std::collections::BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && self.0.insert(format!("export {}\n", T::decl(&Config::new())))
        {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_this_crate() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Preview>();
    declarations.visit::<Reply>();
    declarations.visit::<Trouble>();
    declarations.visit::<Correction>();
    let header =
        "// Generated from crates/web by: SNAPSHOTS=overwrite cargo test -p mastermind-web\n\n";
    let types = header.to_owned() + &String::from_iter(declarations.0);
    snapbox::assert_data_eq!(types, snapbox::file!["../../../web/src/types.ts"].raw());
}

#[test]
fn the_warm_up_is_a_game_that_can_be_reviewed() {
    let done = Job::warm_up().run(&mastermind_solver::Monitor::default());
    assert!(done.is_ok(), "{done:?}");
}

//! What an instructor should look at in the source, whatever its answers. It yields flags.

mod rules;
mod table;
mod tool;

use crate::report::{Flag, Location};
use crate::source::Source;
pub(crate) use rules::{Breaches, check_rules};
pub(crate) use table::hard_coded;
pub(crate) use tool::Tools;

fn flag(id: &str, message: String, source: &Source, line: usize) -> Flag {
    Flag { location: Some(Location { file: source.name.clone(), line }), ..Flag::new(id, message) }
}

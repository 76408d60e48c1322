//! Writes a fit as `contact.ron`.

use crate::Error;
use std::path::{Path, PathBuf};
use sweetspot_sim::Files;
use sweetspot_sim::contact::Law;
use sweetspot_sim::storage::write_atomically;
use sweetspot_sim::tuning::ContactTable;

const HEADING: &str = "\
// The flight's contact laws, fitted to the finite-element model. `sweetspot lab calibrate` writes
// this file, so edit ball.ron, racket.ron, rackets.ron or surfaces.ron instead. Each term is a
// polynomial: along a row go the powers of how hard the impact is, and down the rows those of the
// place on the racket, of how glancing the hit is, or of the share of friction that a bounce uses.
";

/// Writes the fit into the topmost mod if there is one, or else over the built-in fit, and says where.
pub fn save_fit(table: &ContactTable, files: &Files) -> Result<PathBuf, Error> {
    let data =
        (files.mod_folder().map(Path::to_owned)).unwrap_or_else(|| files.root().join("data"));
    let path = data.join("tuning/contact.ron");
    write_file(&path, text(table).as_bytes())?;
    Ok(path)
}

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_atomically(path, bytes).map_err(|cause| Error::Write {
        path: path.to_owned(),
        cause,
    })
}

fn text(table: &ContactTable) -> String {
    let racket = law(table.racket.clone(), &table.racket.fingerprint, 8, true);
    let entry = |name, fields| format!("        {}: (\n{fields}        ),\n", quoted(name));
    let surfaces: String = (table.surfaces.iter())
        .map(|(name, fit)| entry(name, law(fit.clone(), &fit.fingerprint, 12, true)))
        .collect();
    let rackets: String = (table.rackets.iter())
        .map(|(name, fit)| entry(name, law(fit.clone(), &fit.fingerprint, 12, false)))
        .collect();
    format!(
        "{HEADING}(\n    version: 1,\n\n    // A hit on the standard racket.\n    racket: (\n{racket}    ),\n\n    \
         // A bounce on each surface.\n    surfaces: {{\n{surfaces}    }},\n\n    \
         // A hit on each racket of rackets.ron, in the terms of `racket` above.\n    rackets: {{\n{rackets}    }},\n)\n"
    )
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

fn law(mut law: impl Law, fingerprint: &str, indent: usize, explained: bool) -> String {
    let mut lines = vec![
        "// Stands for the values that this was fitted to. [text]".to_owned(),
        format!("fingerprint: {},", quoted(fingerprint)),
    ];
    for (name, meaning, polynomial) in law.terms() {
        lines.push(format!("// {meaning} [coefficients, -100 to 100]"));
        lines.push(format!("{name}: {polynomial:?},"));
    }
    lines.retain(|line| explained || !line.starts_with("//"));
    (lines.iter().map(|line| format!("{:indent$}{line}\n", ""))).collect()
}

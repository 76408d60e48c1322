//! Writes users' files, and never loses one.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

/// No save takes this long, so an older draft was left by a game that was killed.
const LONGEST_SAVE: Duration = Duration::from_secs(60);
/// Browsers leave `.part` files too, but not of settings, tables or saved matches.
const OWN_EXTENSIONS: [&str; 3] = ["ron", "bak", crate::record::EXTENSION];
const MOST_LINKS: usize = 40;

/// Replaces a file so that a crash or a full disk leaves either the old contents or the new.
/// Missing folders are made. A link stays a link, and the file keeps its permissions.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, and must not be replaced.
        return fs::write(path, contents);
    }
    let permissions = old.map(|old| old.permissions());
    replace(&real_path(path), |file| {
        if let Some(permissions) = &permissions {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(permissions.clone());
        }
        file.write_all(contents).and_then(|()| file.sync_all())
    })
}

/// Puts a file of a cache back, unless it already holds `contents`. It does not wait for the disk,
/// because what a power cut spoils is put back the next time.
pub fn restore(path: &Path, contents: &[u8]) -> io::Result<()> {
    let fits = |old: fs::Metadata| old.is_file() && old.len() == contents.len() as u64;
    if path.metadata().is_ok_and(fits) && fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    replace(path, |file| file.write_all(contents))
}

/// Fills a draft, `NAME.PID.part`, and renames it.
fn replace(path: &Path, fill: impl Fn(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    clear_drafts_of(folder, path.file_name());
    let draft = with_suffix(path, &format!(".{}.part", std::process::id()));
    let attempt = || {
        File::create(&draft)
            .and_then(|mut file| fill(&mut file))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    match attempt() {
        // A game that cannot see this process, as from a container, has cleared the draft away.
        Err(error) if error.kind() == io::ErrorKind::NotFound => attempt(),
        done => done,
    }
}

/// Deletes the drafts of settings, tables and saved matches that killed games left in a folder.
/// Every save does so in its own folder.
pub fn clear_drafts(folder: &Path) {
    clear_drafts_of(folder, None);
}

/// The same, and also the drafts of the file `name`, whatever its kind.
fn clear_drafts_of(folder: &Path, name: Option<&OsStr>) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let draft = entry.path();
        let Some((target, process)) = parts_of_draft(&draft) else {
            continue;
        };
        let extension = target.extension().unwrap_or_default();
        let is_own =
            Some(target.as_os_str()) == name || OWN_EXTENSIONS.iter().any(|own| extension == *own);
        let modified = entry.metadata().and_then(|details| details.modified());
        let is_old = modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LONGEST_SAVE));
        if is_own && (is_old || has_ended(process)) {
            // It will be tried again at the next save.
            let _ = fs::remove_file(&draft);
        }
    }
}

/// The name and the process of `NAME.PID.part`.
fn parts_of_draft(draft: &Path) -> Option<(&Path, u32)> {
    let numbered = Path::new(draft.file_stem()?);
    let process = numbered.extension()?.to_str()?.parse().ok()?;
    (draft.extension()? == "part").then_some((Path::new(numbered.file_stem()?), process))
}

/// Whether a process is known not to be a copy of this program. Only Linux tells.
fn has_ended(process: u32) -> bool {
    let program = |process: &str| fs::read(format!("/proc/{process}/comm")).ok();
    program("self") != program(&process.to_string())
}

/// Where a path leads through any links, whether or not a file is there yet.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    let links = std::iter::successors(Some(path.to_owned()), |link| {
        Some(folder_of(link).join(link.read_link().ok()?))
    });
    let last = links.take(MOST_LINKS).last().unwrap_or_default();
    let last = std::path::absolute(&last).unwrap_or(last);
    let Some((mut real, unmade)) = last.ancestors().find_map(|known| {
        Some((
            fs::canonicalize(known).ok()?,
            last.strip_prefix(known).ok()?,
        ))
    }) else {
        return last;
    };
    // `new/../file` is `file`, though the system says so only once `new` has been made.
    for part in unmade.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            _ => real.push(part),
        }
        real = fs::canonicalize(&real).unwrap_or(real);
    }
    real
}

/// Fails as making a file in `folder` would, but leaves none.
pub(crate) fn try_writing_in(folder: &Path) -> io::Result<()> {
    if !folder.metadata()?.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    // The whole error would name the temporary file.
    let tried = tempfile::tempfile_in(folder);
    tried.map(drop).map_err(|error| error.kind().into())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Renames a damaged file to the first free one of `NAME.damaged-1`, `NAME.damaged-2` and so on.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = aside(path, |name| !name.exists())?;
    fs::rename(path, &free).map(|()| free)
}

/// Copies it there instead, once. It stays in its place until something has been written to replace it.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let contents = fs::read(path)?;
    let copy = aside(path, |name| {
        !name.exists() || fs::read(name).is_ok_and(|old| old == contents)
    })?;
    write_atomically(&copy, &contents).map(|()| copy)
}

fn aside(path: &Path, fits: impl FnMut(&PathBuf) -> bool) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    names.find(fits).ok_or(io::ErrorKind::AlreadyExists.into())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["new folder/file", "link"].map(|name| folder.path().join(name));
        write_atomically(&file, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&file, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(file.parent().unwrap().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_pipe_is_written_to() {
        let (reader, writer) = io::pipe().unwrap();
        let path = format!("/dev/fd/{}", writer.as_raw_fd());
        write_atomically(path.as_ref(), b"page").unwrap();
        drop(writer);
        assert_eq!(io::read_to_string(reader).unwrap(), "page");
    }
}

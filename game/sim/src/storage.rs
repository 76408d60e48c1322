//! Writes users' files, and never loses one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Replaces a file so that a crash or a full disk leaves either the old contents or the new.
/// Missing folders are made. A link stays a link, and the file keeps its permissions.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, and must not be replaced.
        return fs::write(path, contents);
    }
    let path = fs::canonicalize(path).unwrap_or(path.into());
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    let draft = with_suffix(&path, &format!(".{}.part", std::process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        if let Some(old) = old {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(contents).and_then(|()| file.sync_all())
    };
    write()
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Renames a damaged file to the first free one of `NAME.damaged-1`, `NAME.damaged-2` and so on.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let free = names
        .take(10_000)
        .find(|name| !name.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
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

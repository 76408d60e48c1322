//! The desktop's clipboard, which the engine's UI holds.

use fyrox::gui::copypasta::ClipboardProvider;

use super::Canvas;

impl Canvas<'_> {
    /// False if there is no clipboard.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        (self.ui.clipboard_mut()).is_some_and(|mut it| it.set_contents(text.into()).is_ok())
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        self.ui.clipboard_mut()?.get_contents().ok()
    }
}

//! Sets the swap interval to 0. The engine can only set it to 1, which is most drivers' default too.

use std::ffi::{c_int, c_void};

use libloading::Library;

type Pointer = *mut c_void;

/// For the OpenGL context that is current on this thread. `None` if the driver has no way.
pub(super) fn switch_off() -> Option<()> {
    // SAFETY: each library is the system's own, and each function has the type in its specification.
    unsafe { platform() }
}

#[cfg(all(unix, not(target_os = "macos")))]
unsafe fn platform() -> Option<()> {
    use std::ffi::{c_char, c_uint, c_ulong};
    let glx = || unsafe {
        let glx = Library::new("libGL.so.1").ok()?;
        let display = glx
            .get::<extern "C" fn() -> Pointer>(b"glXGetCurrentDisplay")
            .ok()?();
        let window = glx
            .get::<extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable")
            .ok()?();
        type Set = extern "C" fn(Pointer, c_ulong, c_int);
        let find = glx
            .get::<extern "C" fn(*const c_char) -> Option<Set>>(b"glXGetProcAddress")
            .ok()?;
        let set = find(c"glXSwapIntervalEXT".as_ptr())?;
        (!display.is_null()).then(|| set(display, window, 0))
    };
    let egl = || unsafe {
        let egl = Library::new("libEGL.so.1").ok()?;
        let display = egl
            .get::<extern "C" fn() -> Pointer>(b"eglGetCurrentDisplay")
            .ok()?();
        let set = egl
            .get::<extern "C" fn(Pointer, c_int) -> c_uint>(b"eglSwapInterval")
            .ok()?;
        (!display.is_null() && set(display, 0) != 0).then_some(())
    };
    glx().or_else(egl)
}

#[cfg(windows)]
unsafe fn platform() -> Option<()> {
    type Set = extern "system" fn(c_int) -> c_int;
    unsafe {
        let wgl = Library::new("opengl32.dll").ok()?;
        let find = wgl
            .get::<extern "system" fn(Pointer) -> Option<Set>>(b"wglGetProcAddress")
            .ok()?;
        (find(c"wglSwapIntervalEXT".as_ptr().cast_mut().cast())?(0) != 0).then_some(())
    }
}

#[cfg(target_os = "macos")]
unsafe fn platform() -> Option<()> {
    const SWAP_INTERVAL: c_int = 222;
    unsafe {
        let cgl = Library::new("/System/Library/Frameworks/OpenGL.framework/OpenGL").ok()?;
        let context = cgl
            .get::<extern "C" fn() -> Pointer>(b"CGLGetCurrentContext")
            .ok()?();
        let set = cgl
            .get::<extern "C" fn(Pointer, c_int, &c_int) -> c_int>(b"CGLSetParameter")
            .ok()?;
        (set(context, SWAP_INTERVAL, &0) == 0).then_some(())
    }
}

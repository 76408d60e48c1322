// Preloaded into a test, this shows it the folder MOCK_INPUT as /dev/input, and answers the kernel's
// questions about the pipes there as a wired Xbox pad would. `event1` is Steam's stand-in for a pad.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define DEVICES "/dev/input"
#define NEXT(function) ((typeof(&function))dlsym(RTLD_NEXT, #function))

static const char *moved(const char *path) {
    static __thread char mock[PATH_MAX];
    if (strncmp(path, DEVICES, strlen(DEVICES))) return path;
    snprintf(mock, sizeof mock, "%s%s", getenv("MOCK_INPUT"), path + strlen(DEVICES));
    return mock;
}

DIR *opendir(const char *path) { return NEXT(opendir)(moved(path)); }
int open(const char *path, int flags, int mode) { return NEXT(open)(moved(path), flags, mode); }
int inotify_add_watch(int queue, const char *path, int mask) {
    return NEXT(inotify_add_watch)(queue, moved(path), mask);
}

// The N of `eventN`, or -1 for any other file.
static int pad_number(int file) {
    char link[32], path[PATH_MAX] = {0};
    const char *folder = getenv("MOCK_INPUT");
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0 || strncmp(path, folder, strlen(folder))) return -1;
    return path[strlen(path) - 1] - '0';
}

static void offer(char *bits, int first, int last) {
    for (int code = first; code <= last; code++) bits[code >> 3] |= 1 << (code & 7);
}

int mock_ioctl(int file, unsigned long request, char *reply) __asm__("ioctl");
int mock_ioctl(int file, unsigned long request, char *reply) {
    int pad = pad_number(file), size = _IOC_SIZE(request);
    if (pad < 0) return syscall(SYS_ioctl, file, request, reply);
    if (!(_IOC_DIR(request) & _IOC_READ)) return 0;
    memset(reply, 0, size);
    if (request == EVIOCGID) {
        struct input_id ids[] = {{BUS_USB, 0x045e, 0x028e, 0x0114}, {BUS_USB, 0x28de, 0x11ff, 1}};
        memcpy(reply, &ids[pad == 1], sizeof *ids);
    } else if (request == EVIOCGNAME(size)) {
        snprintf(reply, size, "Mock pad %d", pad);
    } else if (request == EVIOCGBIT(EV_KEY, size)) {
        offer(reply, BTN_A, BTN_B), offer(reply, BTN_X, BTN_Y);
        offer(reply, BTN_TL, BTN_TR), offer(reply, BTN_SELECT, BTN_THUMBR);
    } else if (request == EVIOCGBIT(EV_ABS, size)) {
        offer(reply, ABS_X, ABS_RZ), offer(reply, ABS_HAT0X, ABS_HAT0Y);
    }
    for (int axis = ABS_X; axis <= ABS_HAT0Y; axis++) {
        if (request != EVIOCGABS(axis)) continue;
        struct input_absinfo *limits = (void *)reply;
        limits->maximum = axis >= ABS_HAT0X ? 1 : SHRT_MAX;
        limits->minimum = axis == ABS_Z || axis == ABS_RZ ? 0 : -limits->maximum;
    }
    return 0;
}

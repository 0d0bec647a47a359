/* Loaded into the server with LD_PRELOAD, so that each sync takes as long as on a laptop's disk. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) { usleep(MICROSECONDS); return syscall(SYS_fsync, file); }
int fdatasync(int file) { usleep(MICROSECONDS); return syscall(SYS_fdatasync, file); }

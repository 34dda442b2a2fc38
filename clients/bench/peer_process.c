// Races another librocsparse, which has the same symbols as ours and so runs in a second process.
//
// That process is this program, with the same command line and the other library preloaded. It therefore meets the same
// cases in the same order, and each routine's own method calls the other library. It runs a case only when asked, while
// the first process waits. If it crashes or hangs, that costs one case, and it is started again for the next.
#define _GNU_SOURCE
#include "bench/frame.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MARK "LACUNA_BENCH_PEER_LIBRARY"
enum { CHANNEL = 3, PATH_BYTES = 4096, START_SECONDS = 600 };

typedef struct {
    case_status status;
    bool device_failed;
    contender_result measured;
    char text[512]; // The cause of a failure or, in the first reply, the library's name.
} reply;

static char *const *command;
static char library[PATH_BYTES];
static pid_t process;
static int channel = -1;

static bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool lies_in(const void *address, const char *file) {
    Dl_info info;
    return dladdr(address, &info) && same_file(info.dli_fname, file);
}

static bool is_called(const char *file) { return lies_in(__extension__(void *) rocsparse_create_handle, file); }

const char *installed_rocsparse(void) {
#ifdef LACUNA_ROCM_LIBRARY_DIR
    static char path[PATH_BYTES];
    const char *const places[][2] = {
        {getenv("ROCM_PATH"), "/lib"}, {LACUNA_ROCM_LIBRARY_DIR, ""}, {"/opt/rocm", "/lib"}};
    for (size_t k = 0; k < sizeof places / sizeof *places; ++k) {
        if (!places[k][0]) continue;
        snprintf(path, sizeof path, "%s%s/librocsparse.so.1", places[k][0], places[k][1]);
        if (access(path, R_OK) == 0 && !is_called(path)) return path;
    }
#endif
    return NULL;
}

// ---- The second process

bool is_peer_process(void) {
    static int known = -1;
    if (known < 0) known = getenv(MARK) != NULL;
    return known;
}

static void send_reply(const reply *r) {
    if (send(CHANNEL, r, sizeof *r, MSG_NOSIGNAL) != sizeof *r) _Exit(EXIT_FAILURE);
}

// The loader goes on after a preload that fails, and keeps Lacuna beside a library of another soname.
bool announce_peer(rocsparse_handle handle) {
    const char *file = getenv(MARK);
    const void *lacuna = dlsym(RTLD_DEFAULT, "lacuna_last_error");
    int version = 0;
    if (!file || !is_called(file) || (lacuna && !lies_in(lacuna, file))) {
        complain("%s did not take Lacuna's place; that needs a librocsparse.so.1, and a shared build of Lacuna",
                 file ? file : "the peer");
        return false;
    }
    (void)rocsparse_get_version(handle, &version);
    reply r = {0};
    snprintf(r.text, sizeof r.text, "%s %d.%d.%d in %s", lacuna ? "Lacuna for rocSPARSE" : "rocSPARSE",
             version / 100000, version / 100 % 1000, version % 100, file);
    make_plain(r.text);
    send_reply(&r);
    return true;
}

bool is_asked_for(int64_t case_number) {
    static int64_t asked = -1;
    if (asked < case_number && recv(CHANNEL, &asked, sizeof asked, 0) != sizeof asked) _Exit(EXIT_SUCCESS);
    return asked == case_number;
}

void answer_for_peer(const case_result *result) {
    reply r = {result->status, hipDeviceSynchronize() != hipSuccess, result->ours, ""};
    snprintf(r.text, sizeof r.text, "%.*s", (int)sizeof r.text - 1, result->note);
    send_reply(&r);
}

// ---- The first process

void remember_command(char *const *argv) { command = argv; }

// Returns how it ended.
static int end_process(void) {
    int status = 0;
    if (process > 0) {
        kill(process, SIGKILL);
        waitpid(process, &status, 0);
    }
    if (channel >= 0) close(channel);
    process = 0;
    channel = -1;
    return status;
}

void close_peer_process(void) { (void)end_process(); }

// On failure the process is gone, and the reply says why.
static bool receive(reply *r, int seconds) {
    const bool ready = poll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, 1000 * seconds) > 0;
    if (ready && recv(channel, r, sizeof *r, 0) == sizeof *r) return true;
    const int status = end_process();
    *r = (reply){.status = CASE_FAILED};
    if (!ready)
        snprintf(r->text, sizeof r->text, "no answer in %d s", seconds);
    else if (WIFSIGNALED(status))
        snprintf(r->text, sizeof r->text, "its process ended: %s", strsignal(WTERMSIG(status)));
    else
        snprintf(r->text, sizeof r->text, "its process ended with status %d", WEXITSTATUS(status));
    return false;
}

// Symbols must be bound lazily, as the other library lacks Lacuna's own. Its logs would overwrite ours.
static bool is_inherited(const char *variable) {
    static const char *const withheld[] = {"LD_PRELOAD=", "LD_BIND_NOW=", "ROCSPARSE_LAYER="};
    for (size_t k = 0; k < sizeof withheld / sizeof *withheld; ++k)
        if (strncmp(variable, withheld[k], strlen(withheld[k])) == 0) return false;
    return true;
}

// Returns an errno.
static int spawn(int its_end) {
    char preload[3 * PATH_BYTES], mark[2 * PATH_BYTES];
    const char *preloaded = getenv("LD_PRELOAD");
    snprintf(preload, sizeof preload, "LD_PRELOAD=%s %s", preloaded ? preloaded : "", library);
    snprintf(mark, sizeof mark, MARK "=%s", library);
    size_t count = 0, kept = 0;
    while (environ[count]) ++count;
    char **environment = calloc(count + 3, sizeof *environment);
    if (!environment) return ENOMEM;
    environment[kept++] = preload;
    environment[kept++] = mark;
    for (size_t k = 0; k < count; ++k)
        if (is_inherited(environ[k])) environment[kept++] = environ[k];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, its_end, CHANNEL);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const int error = posix_spawn(&process, "/proc/self/exe", &actions, NULL, command, environment);
    posix_spawn_file_actions_destroy(&actions);
    free(environment);
    return error;
}

static bool start_process(reply *r) {
    int ends[2];
    int error = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ? 0 : errno;
    if (!error) {
        channel = ends[0];
        error = spawn(ends[1]);
        close(ends[1]);
    }
    if (!error) return receive(r, START_SECONDS);
    process = 0;
    close_peer_process();
    *r = (reply){.status = CASE_FAILED};
    snprintf(r->text, sizeof r->text, "cannot start a process: %s", strerror(error));
    return false;
}

const char *open_peer_process(const char *file) {
    static reply first;
    if (!realpath(file, library))
        complain("--peer-library %s: %s", file, strerror(errno));
    else if (strpbrk(library, " :"))
        complain("the loader cannot preload %s, whose path holds a space or a colon", library);
    else if (start_process(&first))
        return first.text;
    else
        complain("the peer did not start: %s", first.text);
    return NULL;
}

case_status ask_peer_process(int64_t case_number, int seconds, contender_result *measured, char *cause, size_t size) {
    reply r;
    if (process > 0 || start_process(&r)) {
        (void)send(channel, &case_number, sizeof case_number, MSG_NOSIGNAL);
        if (receive(&r, seconds) && r.device_failed) close_peer_process();
    }
    if (r.status == CASE_OK) *measured = r.measured;
    snprintf(cause, size, "%s", r.text);
    return r.status;
}

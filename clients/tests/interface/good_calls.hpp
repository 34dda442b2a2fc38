// Valid arguments for any exported function, chosen by the types and names of its parameters. Every sparse matrix is
// an identity, with blocks of one entry, so 0, 1, 2, ... serves as any array of offsets or indices.
#pragma once

#include "interface.h"

#include <map>
#include <string>
#include <vector>

constexpr int matrix_order = 4;

// Whether a POSIX extended regular expression is found in the text.
bool matches(const std::string &text, const char *pattern);

enum class Kind {
    handle,
    object,     // Any other descriptor or info.
    new_object, // Where a call stores one.
    enumerator,
    integer,
    bytes,
    number,
    stream,
    array,     // On the device.
    buffer,    // Likewise, with no contents.
    host_data, // A scalar or a result.
};

struct Parameter {
    std::string type, name; // The type is without its last star.
    Kind kind;
};

// A function. One that takes a stage, or the name of an input or attribute, is a Call for each of those.
struct Call {
    const exported_function *function;
    const exported_enumerator *variant;
    std::string name; // "FUNCTION" or "FUNCTION/VARIANT"
    std::vector<Parameter> parameters;
};

const std::vector<Call> &all_calls();
std::vector<const exported_enumerator *> enumerators_of(const std::string &type);

enum class Locked { buffers, arrays_and_buffers };

// The objects and arrays of one call, after the calls that must come before it. One scene exists at a time.
// It throws if a step fails. The sizes whose names match `emptied` are zero in all these calls, and then every array
// but offsets, counts and dense results lies among the buffers.
class Scene {
  public:
    Scene(const Call &call, void *handle, const char *emptied = nullptr);
    Scene(const Scene &) = delete;
    ~Scene();

    // Makes the call, takes over or forgets any object that it makes or destroys, and waits for the device.
    int run(const Call &call, const std::vector<any_argument> &with);
    // The same, but on the CPU an access to what is locked ends the process with a message that starts with `what`.
    int run_locked(const Call &call, const std::vector<any_argument> &with, Locked locked, const std::string &what);
    // All that the arrays, scalars and results hold.
    std::string contents() const;

    std::vector<any_argument> arguments;

  private:
    std::vector<any_argument> prepare(const Call &call, const std::string &owner = "");
    any_argument value_of(const Call &call, const Parameter &p, const std::string &owner);
    void *memory_for(const Call &call, const Parameter &p, const std::string &owner);
    void *object_for(const Call &call, const Parameter &p);
    void succeed(const Call &call, const std::vector<any_argument> &with);

    void *shared_handle;
    const char *zero_sizes;
    std::map<std::string, void *> known;               // Memory and objects, by type and name.
    std::vector<std::pair<std::string, void *>> owned; // Objects, with their types.
    size_t arrays = 0, buffers = 0, host_places = 0;
};

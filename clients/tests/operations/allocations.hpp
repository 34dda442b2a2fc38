// Watches the allocations of the two libraries, and makes them fail. The libraries need no hook for it: their entries
// in the dynamic linker's tables are redirected while an Allocations object lives. For one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

class Allocations {
  public:
    Allocations();
    ~Allocations();

    // False if the libraries are linked statically.
    bool are_watched() const { return !redirections.empty(); }

    // Those that were made while it watched, and are not yet freed.
    size_t live() const;

    // Lets `good` allocations pass and fails the next, and if `for_good` all after it. Only those made while armed
    // count.
    void plan_failure(int64_t good, bool for_good);
    void arm(bool on);

    enum Kind { none, host, device };
    // Of the first allocation that has failed since the plan was made.
    Kind failed() const;

    struct Redirection {
        void **slot, *original;
    };

  private:
    std::vector<Redirection> redirections;
};

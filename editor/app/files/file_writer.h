#pragma once

#include "editor/app/base/dialogs.h"
#include "editor/app/base/tasks.h"
#include "formats/saving/write_plan.h"

namespace earshot {

struct WriteRequest {
    WritePlan plan;
    std::string failure;  ///< The title of an error: "Could not save the level".
    std::function<void(const WritePlan&)> on_written;
    /// "Exporting the level". With this, the work is done in the background; without, at once.
    std::string activity;
    /// Another way to keep the work. If there is one, it is offered first, and after an error too.
    std::optional<Choice> alternative;
    Result<WriteWarnings> (*write)(const WritePlan&, const WriteContext&) = write_plan;
};

/// Writes the designer's files, and asks first if that would destroy what one holds.
class FileWriter {
public:
    FileWriter(const Environment& environment, Dialogs& dialogs, Tasks& tasks)
        : environment_(environment), dialogs_(dialogs), tasks_(tasks) {}

    void write(WriteRequest request);
    /// For one file that has nothing to do with any other. `what` is such as "the report".
    void save_file(const Path& file, Result<std::string> bytes, std::string_view what);
    void show_warnings(const WriteWarnings& warnings);

private:
    using SharedRequest = std::shared_ptr<const WriteRequest>;
    /// What stands in a plan's way, and what its files hold.
    struct Obstacles {
        std::vector<Conflict> conflicts;
        KnownFiles contents;
    };

    template <class Work, class Done>
    void run(const WriteRequest& request, Tasks::Kind kind, const Work& work, Done done);
    /// `agreed` is what the designer has agreed to replace.
    void check(const SharedRequest& request, const std::optional<KnownFiles>& agreed);
    void ask(const SharedRequest& request, const Obstacles& obstacles);
    void write_now(const SharedRequest& request);

    const Environment& environment_;
    Dialogs& dialogs_;
    Tasks& tasks_;
};

}  // namespace earshot

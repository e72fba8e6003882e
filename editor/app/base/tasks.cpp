#include "editor/app/base/tasks.h"

#include <algorithm>
#include <utility>

namespace earshot {
namespace {

bool is_wanted(const Tasks::Task& task) {
    return !task.job.cancelled();
}

}  // namespace

const Tasks::Task* Tasks::current() const {
    const auto found = std::ranges::find_if(tasks_, is_wanted);
    return found == tasks_.end() ? nullptr : &*found;
}

void Tasks::cancel_current() {
    const auto found = std::ranges::find_if(tasks_, is_wanted);
    if (found != tasks_.end() && found->kind == Kind::Cancellable) found->job.cancel();
}

bool Tasks::update() {
    const auto ended = std::ranges::find_if(tasks_, [](const Task& task) { return task.job.done(); });
    if (ended == tasks_.end()) return false;
    const Then finish = is_wanted(*ended) ? ended->job.get() : nullptr;
    tasks_.erase(ended);
    if (finish) finish();
    if (!update() && tasks_.empty() && when_idle_) std::exchange(when_idle_, nullptr)();
    return true;
}

}  // namespace earshot

#pragma once

#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "runtime/world/path_search.h"

// The game's search written plainly. PathSearch must agree with it in everything.

namespace earshot {

/// libc++'s push_heap and pop_heap, least f on top.
template <class Value>
class PlainHeap {
public:
    bool empty() const { return entries_.empty(); }

    void push(float f, Value value) {
        entries_.push_back({f, value});
        rise(entries_.size() - 1);
    }

    Value pop() {
        std::size_t hole = 0;
        for (std::size_t child = 1; child < entries_.size(); child = 2 * hole + 1) {
            if (child + 1 < entries_.size() && entries_[child].f > entries_[child + 1].f) ++child;
            std::swap(entries_[hole], entries_[child]);
            hole = child;
        }
        std::swap(entries_[hole], entries_.back());
        const Value top = entries_.back().value;
        entries_.pop_back();
        if (hole < entries_.size()) rise(hole);
        return top;
    }

private:
    struct Entry {
        float f;
        Value value;
    };

    void rise(std::size_t at) {
        for (; at > 0 && entries_[(at - 1) / 2].f > entries_[at].f; at = (at - 1) / 2)
            std::swap(entries_[at], entries_[(at - 1) / 2]);
    }

    std::vector<Entry> entries_;
};

struct PlainSearch {
    std::map<SubCell, SearchedSubCell> reached;
    std::vector<SubCell> expanded;
    bool found = false;
};

inline PlainSearch plain_search(const PathGrid& grid, const PathRequest& request, bool through_enemies) {
    PlainSearch search;
    PlainHeap<SubCell> open;
    const auto reach = [&](SubCell sub, float g, SubCell parent) {
        const SubCell gap{sub.x - request.goal.x, sub.y - request.goal.y};
        const float h = std::sqrt(static_cast<float>(gap.x * gap.x + gap.y * gap.y));
        const float f = (1 - request.weight) * g + request.weight * h;
        search.reached[sub] = {g, h, f, false, parent};
        open.push(f, sub);
    };
    reach(request.start, 0, request.start);
    while (!open.empty() && std::ssize(search.expanded) < request.expansion_limit) {
        const SubCell here = open.pop();
        if (std::exchange(search.reached[here].closed, true)) continue;
        search.expanded.push_back(here);
        search.found = here == request.goal;
        if (search.found) break;
        for (const SubCell next : {SubCell{here.x, here.y + 1}, SubCell{here.x + 1, here.y},
                                   SubCell{here.x, here.y - 1}, SubCell{here.x - 1, here.y}}) {
            const auto marks =
                static_cast<PathMarks>(request.enemy >= 0 ? grid.marks_for(request.enemy, next)
                                                          : grid.marks(next) & (kWallMark | kLampMark));
            const bool barred = (marks & (through_enemies ? kWallMark : kWallMark | kBodyMark)) != 0;
            if (barred && next != request.goal) continue;
            const float g = search.reached[here].g + static_cast<float>(entry_cost(marks));
            const auto known = search.reached.find(next);
            if (known == search.reached.end() || (!known->second.closed && g < known->second.g))
                reach(next, g, here);
        }
    }
    return search;
}

}  // namespace earshot

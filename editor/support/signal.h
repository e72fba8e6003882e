#pragma once

#include <functional>
#include <vector>

namespace earshot {

/// Lets a lower layer announce something to those above it. Listeners must live as long as it is emitted.
template <class... Arguments>
class Signal {
public:
    void connect(std::function<void(Arguments...)> listener) { listeners_.push_back(std::move(listener)); }
    void emit(Arguments... arguments) const {
        for (const auto& listener : listeners_) listener(arguments...);
    }

private:
    std::vector<std::function<void(Arguments...)>> listeners_;
};

}  // namespace earshot

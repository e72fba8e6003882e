#include "editor/ui/widget_index.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "formats/model/text.h"

namespace earshot {

void WidgetIndex::add(std::string_view name, Box box) {
    if (file_.empty()) return;
    // Icons are U+F000 and up, which UTF-8 begins with this byte.
    if (name.starts_with('\xEF')) name.remove_prefix(first_character(name).size());
    name.remove_prefix(std::min(name.find_first_not_of("# "), name.size()));
    lines_ += fmt::format("{:.3f}\t{:.3f}\t{:.3f}\t{:.3f}\t{}{}{}\n", box.min.x, box.min.y, box.max.x,
                          box.max.y, scope_, scope_.empty() ? "" : "/", one_line(name));
}

void WidgetIndex::publish() {
    if (lines_ == published_) return;
    const Path partial = file_.string() + ".part";
    std::ofstream(partial, std::ios::binary) << lines_;
    std::error_code error;
    std::filesystem::rename(partial, file_, error);
    if (!error) published_ = lines_;
}

}  // namespace earshot

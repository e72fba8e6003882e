#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "assets/bake/contact_sheet.h"
#include "assets/bake/pack_files.h"
#include "assets/bake/sounds/recipes.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/media/picture_file.h"

namespace earshot::bake {
namespace {

struct Order {
    Path folder;
    std::vector<std::string> only;
    Path sheet;
};

struct Job {
    std::string path;  ///< Inside the pack.
    std::function<Result<>(const Path&)> write;
};

std::vector<Job> all_jobs(const Catalogue& catalogue, Palette& palette) {
    std::vector<Job> jobs{
        {"textures.json", [&](const Path& to) { return write_bytes(to, print_json(catalogue.index(), {.one_line_from = 2})); }},
        {"music/level2.mp3", [](const Path& to) { return write_audio(to, music_loop()); }},
    };
    for (const Artwork& art : catalogue.artworks) {
        jobs.push_back({art.path, [&](const Path& to) { return write_indexed_png(to, art.paint(palette)); }});
    }
    for (const Recipe& recipe : sound_recipes()) {
        jobs.push_back({"sounds/" + recipe.name + ".wav", [recipe](const Path& to) { return write_audio(to, mastered(recipe.make(), recipe.peak)); }});
    }
    return jobs;
}

Result<> bake(const Order& order) {
    const auto rules = read_rules(builtin_pack_folder() / "levels" / "config.json");
    if (!rules) return fail(rules);
    const Catalogue catalogue = whole_catalogue(*rules);
    Palette palette;
    std::vector<Job> jobs = all_jobs(catalogue, palette);
    for (const std::string& part : order.only) {
        if (std::ranges::none_of(jobs, [&](const Job& job) { return job.path.contains(part); })) {
            return fail("", "", fmt::format("no file of the pack has \"{}\" in its path", part));
        }
    }
    std::erase_if(jobs, [&](const Job& job) {
        return !order.only.empty() && std::ranges::none_of(order.only, [&](const std::string& part) { return job.path.contains(part); });
    });
    for (const Job& job : jobs) {
        if (auto written = job.write(order.folder / job.path); !written) return written;
    }
    fmt::print("Baked {} of the pack's files into {}\n", jobs.size(), order.folder.string());
    if (order.sheet.empty()) return {};
    const auto sheet = contact_sheet(order.folder, catalogue, *rules);
    if (!sheet) return fail(sheet);
    return write_bytes(order.sheet, encode_png(*sheet));
}

}  // namespace
}  // namespace earshot::bake

int main(int count, char** arguments) try {
    earshot::bake::Order order;
    CLI::App app("Makes Earshot's built-in pictures, sounds and music.");
    app.add_option("folder", order.folder, "Where to write the pack")->required();
    app.add_option("--only", order.only, "Bake only files with one of these in their path");
    app.add_option("--sheet", order.sheet, "Also write a contact sheet of the pack to this PNG");
    CLI11_PARSE(app, count, arguments);
    const auto baked = earshot::bake::bake(order);
    if (!baked) std::fputs((earshot::describe(baked.error()) + "\n").c_str(), stderr);
    return baked ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

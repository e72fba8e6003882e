#include "assets/bake/pack/bake.h"

#include "assets/bake/pack/contact_sheet.h"
#include "assets/bake/pack/pack_files.h"
#include "assets/bake/sounds/recipes.h"
#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/media/picture_file.h"

namespace earshot::bake {
namespace {

struct Job {
    std::string path;  ///< Inside the pack.
    std::function<Result<>(const Path&)> write;
};

std::vector<Job> all_jobs(const Catalogue& catalogue, Palette& palette) {
    std::vector<Job> jobs{
        {"textures.json",
         [&](const Path& to) {
             return write_bytes(to, print_json(catalogue.index(), {.one_line_from = 2}));
         }},
        {"music/level2.mp3", [](const Path& to) { return write_audio(to, music_loop()); }},
    };
    for (const PictureEntry& art : catalogue.entries) {
        jobs.push_back({art.path, [&](const Path& to) { return write_indexed_png(to, art.paint(palette)); }});
    }
    for (const Recipe& recipe : sound_recipes()) {
        jobs.push_back({"sounds/" + recipe.name + ".wav", [recipe](const Path& to) {
                            return write_audio(to, mastered(recipe.make(), recipe.peak));
                        }});
    }
    return jobs;
}

}  // namespace

Result<std::size_t> bake_pack(const BakeOptions& options) {
    const auto rules = read_rules(builtin_pack_folder() / "levels" / "config.json");
    if (!rules) return fail(rules);
    const Catalogue catalogue = whole_catalogue(*rules);
    Palette palette;
    std::vector<Job> jobs = all_jobs(catalogue, palette);
    for (const std::string& part : options.only) {
        if (std::ranges::none_of(jobs, [&](const Job& job) { return job.path.contains(part); })) {
            return fail("", "", "no file of the pack has \"" + part + "\" in its path");
        }
    }
    std::erase_if(jobs, [&](const Job& job) {
        return !options.only.empty() && std::ranges::none_of(options.only, [&](const std::string& part) {
            return job.path.contains(part);
        });
    });
    for (const Job& job : jobs) {
        if (auto written = job.write(options.folder / job.path); !written) return fail(written);
    }
    if (options.sheet.empty()) return jobs.size();
    const auto sheet = contact_sheet(options.folder, catalogue, *rules);
    if (!sheet) return fail(sheet);
    if (auto written = write_bytes(options.sheet, encode_png(*sheet)); !written) return fail(written);
    return jobs.size();
}

}  // namespace earshot::bake

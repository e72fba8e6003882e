#include <CLI/CLI.hpp>
#include <cstdio>

#include "assets/bake/pack/bake.h"

int main(int count, char** arguments) try {
    earshot::bake::BakeOptions options;
    CLI::App app("Makes Earshot's built-in pictures, sounds and music.");
    app.add_option("folder", options.folder, "Where to write the pack")->required();
    app.add_option("--only", options.only, "Bake only files with one of these in their path");
    app.add_option("--sheet", options.sheet, "Also write a contact sheet of the pack to this PNG");
    CLI11_PARSE(app, count, arguments);
    const auto baked = earshot::bake::bake_pack(options);
    if (!baked) {
        std::fputs((earshot::describe(baked.error()) + "\n").c_str(), stderr);
        return 1;
    }
    std::printf("Baked %zu of the pack's files\n", *baked);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

#pragma once

#include "editor/canvas/map_art.h"
#include "editor/document/project.h"
#include "editor/tools/catalogue.h"

namespace earshot {

/// A project, and what the editor makes of it. Tabs of one project share one.
struct Kit {
    explicit Kit(Project opened)
        : project(std::move(opened)),
          art(project.rules, *project.pictures),
          catalogue(make_catalogue(project.rules, *project.pictures)) {}

    Project project;
    MapArt art;
    std::vector<CatalogueItem> catalogue;
};

}  // namespace earshot

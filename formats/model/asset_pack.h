#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/model/picture.h"

namespace earshot {

/// Clips share their frames.
using SharedPicture = std::shared_ptr<const Picture>;
using Clip = std::vector<SharedPicture>;

/// The pictures of a project, under the names of its textures.json. No picture is null, no clip empty.
struct AssetPack {
    std::map<std::string, SharedPicture, std::less<>> textures;
    std::vector<SharedPicture> walls;  ///< Wall id n is entry n - 1.
    std::map<std::string, Clip, std::less<>> clips;

    const Picture* texture(std::string_view name) const {
        const auto found = textures.find(name);
        return found == textures.end() ? nullptr : found->second.get();
    }
    const Clip* clip(std::string_view name) const {
        const auto found = clips.find(name);
        return found == clips.end() ? nullptr : &found->second;
    }
};

}  // namespace earshot

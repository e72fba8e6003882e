#pragma once

#include <set>
#include <string>

#include "formats/model/asset_pack.h"
#include "formats/model/bytes.h"

namespace earshot {

/// In all the masks of one bundle.
inline constexpr std::size_t kMaxMaskPixels = 48'000'000;

/// The solid pixels of every clip of those figures. False if they are past the limit.
bool write_masks(ByteWriter& out, const AssetPack& pack, const std::set<std::string>& figures);
AssetPack read_masks(ByteReader& in);

}  // namespace earshot

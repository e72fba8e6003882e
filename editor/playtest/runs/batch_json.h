#pragma once

#include <span>

#include "editor/playtest/runs/results.h"
#include "formats/json/json_reader.h"

// What the kept batches of a campaign level and of an arena share.

namespace earshot {

inline constexpr int kResultsVersion = 2;
/// Far past any real total, and small enough that thousands of batches still add up.
inline constexpr double kMaxBatchTotal = 1e14;
inline constexpr int kMaxBatchCount = 1'000'000'000;

Json position_json(Vec2 at);
Json text_or_null(const std::string& text);
Json totals_json(std::span<const std::int64_t> totals);
/// Sets `release`, `simulation` and `other_rules`.
void set_provenance(Json& object, const Provenance& provenance);
/// Sets `shard`, if there is one.
void set_shard(Json& document, const std::optional<Shard>& shard);

enum class BatchKind : std::uint8_t { Runs, Matches };
/// Refuses what is not a batch of that kind which this release can read.
Result<JsonFile> parse_batch(std::string_view text, const std::string& file, BatchKind kind);
/// Tells results from a game level, which is JSON too.
bool is_batch(const Json& root);

bool is_given(const JsonReader& value);
/// Empty for null.
std::string read_text_or_null(const JsonReader& value);
std::int64_t read_total(const JsonReader& value);
std::vector<std::int64_t> read_totals(const JsonReader& list, std::optional<std::size_t> length = {});
/// The cell that a row of totals begins with.
Cell leading_cell(const JsonReader& list, std::span<const std::int64_t> row);
std::uint64_t read_seed(const JsonReader& run);
std::uint64_t read_hash(const JsonReader& run);
Provenance read_provenance(const JsonReader& document);
std::optional<Shard> read_shard(const JsonReader& document);

}  // namespace earshot

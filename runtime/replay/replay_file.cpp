#include "runtime/replay/replay_file.h"

#include <algorithm>
#include <limits>

#include "formats/model/limits.h"
#include "runtime/core/random.h"

// The layout is in docs/protocols.md.

namespace earshot {
namespace {

constexpr std::string_view kReplaySignature = "Earshot replay\n";
constexpr std::string_view kReplaysSignature = "Earshot replays\n";
constexpr std::size_t kChecksumBytes = sizeof(std::uint64_t);
constexpr int kMaxInt = std::numeric_limits<int>::max();

void write_place(ByteWriter& out, Vec2 at) {
    out.real(at.x);
    out.real(at.y);
}
Vec2 read_place(ByteReader& in) {
    return {in.real(-kMaxCoordinate, kMaxCoordinate), in.real(-kMaxCoordinate, kMaxCoordinate)};
}

void write_start(ByteWriter& out, const StartOptions& start) {
    out.varint(start.seed);
    out.text(start.difficulty);
    for (const bool flag : {start.gold_key, start.silver_key, start.walk_empty_level}) out.flag(flag);
    out.flag(start.start.has_value());
    if (start.start) {
        write_place(out, start.start->at);
        out.real(start.start->theta);
    }
    out.flag(start.loadout.has_value());
    if (!start.loadout) return;
    for (int i = 0; i < kMaxWeapons; ++i) {
        out.flag(start.loadout->owned[i]);
        out.integer(start.loadout->guns[i].magazine);
        out.integer(start.loadout->guns[i].reserve);
    }
    out.integer(start.loadout->held);
    out.integer(start.loadout->wanted);
    out.integer(static_cast<int>(start.weapon_phase));
    out.integer(start.weapon_ticks);
}

StartOptions read_start(ByteReader& in, std::uint64_t version) {
    StartOptions start;
    start.seed = in.varint();
    start.difficulty = in.text(kMaxReplayTextBytes);
    for (bool* flag : {&start.gold_key, &start.silver_key, &start.walk_empty_level}) *flag = in.flag();
    // Version 1 has another option in that place, and no empty level ended in it.
    if (version == 1) start.walk_empty_level = true;
    if (in.flag()) start.start = Pose{read_place(in), in.real(-kMaxCoordinate, kMaxCoordinate)};
    if (!in.flag()) return start;
    Loadout& loadout = start.loadout.emplace();
    for (int i = 0; i < kMaxWeapons; ++i) {
        loadout.owned[i] = in.flag();
        loadout.guns[i] = {in.integer(0, kMaxInt), in.integer(0, kMaxInt)};
    }
    loadout.held = in.integer(-1, kMaxWeapons - 1);
    loadout.wanted = in.integer(-1, kMaxWeapons - 1);
    if (version == 1) return start;
    start.weapon_phase = static_cast<WeaponPhase>(in.integer(0, static_cast<int>(WeaponPhase::Raising)));
    start.weapon_ticks = in.integer(0, kMaxReplayTicks);
    return start;
}

void write_edit(ByteWriter& out, const ReplayEdit& edit) {
    out.integer(edit.tick);
    out.varint(edit.kept_first);
    out.varint(edit.kept_last);
    out.text(edit.middle);
    for (const std::vector<int>& origins : edit.entity_origins.origins) {
        out.varint(origins.size());
        for (const int origin : origins) out.integer(origin);
    }
}

ReplayEdit read_edit(ByteReader& in, const Replay& so_far) {
    ReplayEdit edit;
    edit.tick = in.integer(so_far.edits.empty() ? 0 : so_far.edits.back().tick + 1, so_far.ticks() - 1);
    edit.kept_first = static_cast<std::size_t>(in.varint(so_far.bundle->size()));
    edit.kept_last = static_cast<std::size_t>(in.varint(so_far.bundle->size() - edit.kept_first));
    edit.middle = in.text();
    for (std::vector<int>& origins : edit.entity_origins.origins) {
        origins.resize(in.count(kMaxEntities));
        for (int& origin : origins) origin = in.integer(-1, kMaxEntities);
    }
    return edit;
}

/// Gives the name of the part in which the reader failed, if it did.
std::string_view read_parts(ByteReader& in, std::uint64_t version, Replay& replay) {
    replay.provenance = version == 1
                            ? first_release()
                            : Provenance{std::string(in.text(kMaxReplayTextBytes)), in.integer(1, kMaxInt)};
    if (in.failed()) return "its release";
    replay.bundle = std::make_shared<const std::string>(in.text());
    if (in.failed()) return "its level";
    replay.start = read_start(in, version);
    replay.bot = in.text(kMaxReplayTextBytes);
    replay.tester = in.text(kMaxReplayTextBytes);
    if (in.failed()) return "its start";
    replay.commands = CommandLog::read(in);
    if (in.failed()) return "its commands";
    for (std::size_t left = in.count(kMaxReplayEdits); left > 0 && !in.failed(); --left)
        replay.edits.push_back(read_edit(in, replay));
    if (in.failed()) return "its edits";
    replay.notes.resize(in.count(kMaxReplayNotes));
    for (ReplayNote& note : replay.notes)
        note = {in.integer(0, replay.ticks()), read_place(in), std::string(in.text(kMaxReplayTextBytes))};
    if (in.failed()) return "its notes";
    if (version > 1 && in.flag()) replay.track = RunTrack::read(in, replay.ticks());
    if (in.failed()) return "its track";
    replay.ending = static_cast<ReplayEnding>(in.byte(static_cast<int>(ReplayEnding::Timeout)));
    replay.hash = in.fixed<std::uint64_t>();
    return in.finished() ? "" : "its ending";
}

}  // namespace

Result<std::string> encode_replay(const Replay& replay) {
    ByteWriter out;
    out.raw(kReplaySignature);
    out.varint(kReplayVersion);
    const std::size_t header = out.bytes.size();
    out.text(replay.provenance.release);
    out.integer(replay.provenance.simulation);
    out.text(*replay.bundle);
    write_start(out, replay.start);
    out.text(replay.bot);
    out.text(replay.tester);
    replay.commands.write(out);
    out.varint(replay.edits.size());
    for (const ReplayEdit& edit : replay.edits) write_edit(out, edit);
    out.varint(replay.notes.size());
    for (const ReplayNote& note : replay.notes) {
        out.integer(note.tick);
        write_place(out, note.at);
        out.text(note.text);
    }
    out.flag(replay.has_track());
    if (replay.has_track()) replay.track.write(out);
    out.byte(static_cast<int>(replay.ending));
    out.fixed(replay.hash);

    ByteReader again(std::string_view(out.bytes).substr(header));
    Replay read_back;
    if (const std::string_view part = read_parts(again, kReplayVersion, read_back); !part.empty())
        return fail("", std::string(part), "past what a replay can hold");
    out.fixed(fnv1a(out.bytes));
    if (out.bytes.size() > kMaxFileBytes) return fail("", "", "the replay would be larger than 64 MB");
    return std::move(out.bytes);
}

Result<Replay> decode_replay(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(kReplaySignature)) return fail(file, "", "is not an Earshot replay");
    ByteReader in(bytes.substr(kReplaySignature.size()));
    const std::uint64_t version = in.varint();
    if (version > kReplayVersion) {
        return fail(file, "",
                    "is a replay of version " + std::to_string(version) +
                        ", and this Earshot reads up to version " + std::to_string(kReplayVersion),
                    "Update Earshot to open it.");
    }
    ByteReader body(in.raw(in.left() - std::min(in.left(), kChecksumBytes)));
    const auto checksum = in.fixed<std::uint64_t>();
    if (in.failed() || version == 0 || checksum != fnv1a(bytes.substr(0, bytes.size() - kChecksumBytes)))
        return fail(file, "", "is truncated or damaged: its checksum is wrong",
                    "Get a fresh copy of the file.");
    Replay replay;
    if (const std::string_view part = read_parts(body, version, replay); !part.empty())
        return fail(file, std::string(part), "damaged, or past what a replay can hold");
    return replay;
}

Result<std::string> encode_replays(std::span<const Replay> replays) {
    if (replays.size() == 1) return encode_replay(replays.front());
    ByteWriter out;
    out.raw(kReplaysSignature);
    out.varint(replays.size());
    for (const Replay& replay : replays) {
        Result<std::string> bytes = encode_replay(replay);
        if (!bytes) return bytes;
        out.text(*bytes);
    }
    if (out.bytes.size() > kMaxFileBytes) return fail("", "", "the replays would be larger than 64 MB");
    return std::move(out.bytes);
}

Result<std::vector<Replay>> decode_replays(std::string_view bytes, const std::string& file) {
    const bool several = bytes.starts_with(kReplaysSignature);
    ByteReader in(several ? bytes.substr(kReplaysSignature.size()) : "");
    std::vector<Replay> replays;
    for (std::size_t left = several ? in.count() : 1; left > 0; --left) {
        const std::string_view one = several ? in.text() : bytes;
        if (in.failed()) break;
        Result<Replay> replay = decode_replay(one, file);
        if (!replay) return fail(replay);
        replays.push_back(std::move(*replay));
    }
    if (!in.finished() || replays.empty())
        return fail(file, "", "is truncated or damaged", "Get a fresh copy of the file.");
    return replays;
}

bool is_replay_without_notes(std::string_view bytes) {
    const auto replays = decode_replays(bytes, "");
    return replays &&
           std::ranges::all_of(*replays, [](const Replay& replay) { return replay.notes.empty(); });
}

std::string hash_digits(std::uint64_t hash) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += std::string_view("0123456789abcdef")[hash >> shift & 15U];
    return digits;
}

}  // namespace earshot

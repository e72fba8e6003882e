#pragma once

#include <stop_token>
#include <vector>

#include "editor/analysis/checks/rule.h"

namespace earshot {

/// Every problem of the level that is found without playing it: errors first, then in the order of
/// `check_rules`, then in the level's own. After a stop is requested the list is incomplete.
std::vector<Problem> check_level(const CheckInput& input, const std::stop_token& stop = {});
/// The same, reading no file.
std::vector<Problem> check_level(const CheckInput& input, const ProjectFacts& facts,
                                 const std::stop_token& stop = {});

/// Puts what the verdict has to say before the other warnings of `check_level`.
void add_verdict_problems(const CheckInput& input, const ProjectFacts& facts, const FinishVerdict& verdict,
                          std::vector<Problem>& problems);

struct JudgedLevel {
    std::vector<Problem> problems;
    std::optional<FinishVerdict> verdict;  ///< Nothing for an arena.
};

/// `check_level`, and then the verdict with its problems. `pictures` are as in ProofOptions.
JudgedLevel judge_level(const CheckInput& input, const ProjectFacts& facts,
                        std::shared_ptr<const AssetPack> pictures, const std::stop_token& stop = {});

/// Only what the game would refuse at load or crash on at the level's start. Reads no file.
std::vector<Problem> export_refusals(const CheckInput& input);

/// Every error, with none summed up. Reads no file.
std::vector<Problem> level_errors(const CheckInput& input, const ProjectFacts& facts);

/// Mutes or unmutes a rule's warnings for this level, as one undo step.
void set_muted(Document& document, std::string_view rule, bool muted);

}  // namespace earshot

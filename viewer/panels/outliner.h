#pragma once

#include <set>

#include "viewer/app/session.h"

namespace ashlar {

/// The plan as a tree of levels, tiers, edges and placements, or as the matches of a search.
class Outliner {
 public:
  void draw(Session& session);

 private:
  struct Row {
    int depth;
    std::string key;  ///< an id, or a level's name; empty for a placement, which is named when it is drawn
    std::optional<Subject> subject;
    bool isBranch;
  };

  void listTree(const Plan& plan);
  void listTier(const Plan& plan, TierIndex tier, std::span<const Subject> leaves);
  void listMatches(const Plan& plan);
  /// Adds a branch, and returns whether it is open.
  bool addBranch(int depth, const std::string& key, std::optional<Subject> subject);
  void reveal(const Plan& plan, Subject subject);
  void drawRow(Session& session, const Row& row);

  std::string search_;
  std::set<std::string> open_;
  std::vector<Row> rows_;
  std::uint64_t listedEdition_ = 0;
  std::optional<Subject> followed_;
};

}  // namespace ashlar

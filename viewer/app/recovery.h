#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "viewer/app/descriptor.h"

namespace ashlar {

/// A folder in the user's config that holds one window's unsaved work. The window keeps a lock on it, which the system
/// drops if the window dies.
class Recovery {
 public:
  /// Those that dead windows left, newest first. Each is locked for as long as it is held.
  static std::vector<Recovery> orphans();

  /// `file` is where the work belongs, or empty.
  void keep(std::string_view settingsText, const std::filesystem::path& file);
  void discard();

  [[nodiscard]] std::filesystem::path settingsPath() const { return folder_ / "settings.json"; }
  [[nodiscard]] std::filesystem::path belongsTo() const;
  /// Of an orphan: which file it was, and when.
  [[nodiscard]] const std::string& description() const { return description_; }

 private:
  bool lock(const std::filesystem::path& folder);
  void describe();

  std::filesystem::path folder_;  // empty until there is something to keep
  Descriptor lock_;
  std::string description_;
};

}  // namespace ashlar

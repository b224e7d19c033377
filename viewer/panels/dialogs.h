#pragma once

#include "viewer/app/session.h"

namespace ashlar {

/// The questions that stop everything else: a file's name, whether to save first, and whether to recover.
class Dialogs {
 public:
  void draw(Session& session);

 private:
  struct Entry {
    std::string name;
    bool isFolder;
  };

  void drawFileDialog(Session& session, bool isNew);
  void list(const std::filesystem::path& folder, std::string_view extension);
  /// Returns whether a file was chosen outright.
  bool drawEntries(Session& session, std::string_view extension);
  void accept(Session& session, const FileRequest& request);

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::optional<std::filesystem::path> toReplace_;
};

}  // namespace ashlar

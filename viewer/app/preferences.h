#pragma once

#include <filesystem>

#include "viewer/scene/view.h"

namespace ashlar {

/// In points, at a scale of 1.
struct PanelLayout {
  float leftWidth = 372;
  float rightWidth = 252;
  float drawerHeight = 290;
  std::string tab = "Settings";
  std::string drawer;  ///< the open page, if any
};

/// What the viewer remembers between runs.
struct Preferences {
  std::optional<glm::ivec2> windowSize;
  PanelLayout layout;
  std::optional<View> view;
  std::string viewed;  ///< the file that `view` was of
  std::vector<std::string> recentFiles;

  void noteRecent(const std::filesystem::path& path);
};

/// The defaults if there are none yet. Throws InputError if they cannot be read.
Preferences loadPreferences();
void savePreferences(const Preferences& preferences);

}  // namespace ashlar

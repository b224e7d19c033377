#pragma once

#include <filesystem>
#include <map>

#include "viewer/scene/view.h"

namespace ashlar {

/// `$XDG_CONFIG_HOME/ashlar`, which is `~/.config/ashlar` by default.
std::filesystem::path configFolder();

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

using SavedCameras = std::map<std::string, Camera>;
SavedCameras loadCameras();
/// Stores one, or with nothing forgets it. The file is read afresh, since another window may have added to it.
void saveCamera(const std::string& name, const std::optional<Camera>& camera);

}  // namespace ashlar

#pragma once

#include "core/io/document.h"
#include "core/settings/table.h"
#include "viewer/app/stopwatch.h"
#include "viewer/scene/scene.h"

namespace ashlar {

struct Timings {
  Milliseconds plan{};
  Milliseconds check{};
  Milliseconds compile{};
  Milliseconds frame{};
};

/// The open document and all that follows from it. It knows no window and no GL.
class Workspace {
 public:
  Workspace(Document document, const LayerChoice& layers);

  /// Throws InputError, and changes nothing, if the document cannot be built.
  void open(Document document);
  /// The same for one setting. The document must not be a plan.
  void set(const SettingRow& row, const SettingValue& value);
  void show(const LayerChoice& layers);

  /// Spends a little time finding out which settings have no effect. Returns whether there is more to do.
  bool probeEffects();
  [[nodiscard]] bool hasEffect(const SettingRow& row) const;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] bool isEditable() const { return std::holds_alternative<Settings>(document_); }
  /// As the user asked for them, or as a loaded plan has them.
  [[nodiscard]] const Settings& settings() const;
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const LayerChoice& layers() const { return layers_; }

  Timings timings;

 private:
  Document document_;
  Plan plan_;
  LayerChoice layers_;
  Scene scene_;
  std::vector<bool> effective_;  // by row; the last answer stands until the next is known
  std::size_t probed_ = 0;
};

}  // namespace ashlar

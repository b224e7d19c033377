#pragma once

#include "core/inspect/provenance.h"
#include "core/io/document.h"
#include "core/settings/table.h"
#include "viewer/app/mesh_checker.h"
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
  /// `wake` is called, on another thread, when `takeMeshFindings` has something to take.
  Workspace(Document document, MeshDamage damage, LayerChoice layers, std::function<void()> wake);

  /// Throws InputError, and changes nothing, if the document cannot be built.
  /// What is selected, hidden or isolated stays so if the new plan has its id.
  void open(Document document, MeshDamage damage = nullptr);

  /// Throws likewise, since more detail may be too much to build.
  void show(const LayerChoice& layers);

  void setFocus(const Focus& focus);

  /// Starts the mesh check if it is due, and adds its findings if it is done. Returns whether it just ended.
  bool takeMeshFindings();
  [[nodiscard]] bool isCheckingMesh() const { return meshChecker_.isPending(); }
  /// Whether the plan's own invariants hold, whatever the mesh check says.
  [[nodiscard]] bool isPlanSound() const { return isPlanSound_; }

  /// Spends a little time finding out which settings have no effect. Returns whether there is more to do.
  bool probeEffects();
  [[nodiscard]] bool hasEffect(const SettingRow& row) const;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] bool isEditable() const { return std::holds_alternative<Settings>(document_); }
  /// As the user asked for them, or as a loaded plan has them.
  [[nodiscard]] const Settings& settings() const;
  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// The plan as it is drawn, which may be exploded.
  [[nodiscard]] const Plan& shownPlan() const { return scene_.plan; }
  /// Changes whenever the plan or its findings do.
  [[nodiscard]] std::uint64_t edition() const { return edition_; }
  [[nodiscard]] const Focus& focus() const { return layers_.focus; }
  [[nodiscard]] const std::vector<ProvenanceLine>& provenance() const { return provenance_; }
  /// What an instance of the scene stands for in the plan.
  [[nodiscard]] Subject subjectOf(Source source) const;
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const LayerChoice& layers() const { return layers_; }

  Timings timings;

 private:
  /// Returns whether that is all that differs.
  bool takeWeathering(const Settings& requested);
  void showGeometry();
  void showLayers();
  void describeSelection();

  Document document_;
  MeshDamage damage_ = nullptr;
  Plan plan_;

  bool isPlanSound_ = true;
  std::uint64_t edition_ = 0;
  std::vector<ProvenanceLine> provenance_;
  LayerChoice layers_;
  Scene scene_;
  std::vector<bool> effective_;  // by row; the last answer stands until the next is known
  std::size_t probed_ = 0;
  MeshChecker meshChecker_;
};

}  // namespace ashlar

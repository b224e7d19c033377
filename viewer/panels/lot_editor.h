#pragma once

#include "viewer/app/session.h"

namespace ashlar {

/// The footprint in plan, to draw and drag on a grid of bays. A shape that is not yet legal stays here as a draft.
class LotEditor {
 public:
  void draw(Session& session);

 private:
  struct Drag {
    std::size_t piece;
    Rect from;
    Point start;
    EnumArray<Side, bool> moves;  ///< all four to slide it
    bool isNew;
  };

  void copyFrom(const Workspace& workspace);
  void drawControls(Session& session);
  [[nodiscard]] Drag dragAt(Point pointer, Metres reach) const;
  void follow(const Drag& drag, Point pointer);
  void steer(Session& session, Point pointer, Metres reach);
  void apply(Session& session);

  std::vector<Rect> draft_;
  std::vector<Rect> copied_;  // the podium that the draft began from
  Point gridOrigin_;
  Rect shown_;
  std::optional<Drag> drag_;
  std::string error_;
};

}  // namespace ashlar

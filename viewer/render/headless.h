#pragma once

namespace ashlar {

/// An OpenGL 3.3 context through EGL, current for as long as this lives. It needs no window and no display.
class HeadlessContext {
 public:
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext(HeadlessContext&&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  HeadlessContext& operator=(HeadlessContext&&) = delete;
  ~HeadlessContext();

 private:
  void* display_ = nullptr;
};

}  // namespace ashlar

#include "viewer/render/headless.h"

#include <glad/egl.h>

#include "core/base/error.h"
#include "viewer/render/gl.h"

namespace ashlar {
namespace {

void require(bool holds, std::string_view step) {
  if (!holds) throw InputError("cannot {}. {}", step, gl::kNoGlMend);
}

}  // namespace

HeadlessContext::HeadlessContext() {
  require(gladLoaderLoadEGL(EGL_NO_DISPLAY) != 0 && eglGetPlatformDisplayEXT != nullptr, "load EGL");
  display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  require(eglInitialize(display_, nullptr, nullptr) == EGL_TRUE && gladLoaderLoadEGL(display_) != 0, "start EGL");

  constexpr auto kConfig =
      std::to_array<EGLint>({EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE});
  constexpr auto kVersion =
      std::to_array<EGLint>({EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE});
  EGLConfig config = nullptr;
  EGLint found = 0;
  eglBindAPI(EGL_OPENGL_API);
  eglChooseConfig(display_, kConfig.data(), &config, 1, &found);
  EGLContext context = eglCreateContext(display_, config, EGL_NO_CONTEXT, kVersion.data());
  require(context != EGL_NO_CONTEXT && eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE,
          "create a graphics context");
  gl::load(eglGetProcAddress);
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display_);
}

}  // namespace ashlar

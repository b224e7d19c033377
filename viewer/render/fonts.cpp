#include "viewer/render/fonts.h"

#include "core/base/names.h"
#include "viewer/render/embedded.h"

namespace ashlar {

std::string_view fontBytes(Weight weight) { return fontFiles()[ordinal(weight)].bytes; }

}  // namespace ashlar

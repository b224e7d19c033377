#include "viewer/render/fonts.h"

#include "core/base/embedded.h"
#include "core/base/names.h"

namespace ashlar {

EmbeddedFiles fontFiles();  // from the system's package, in the order of Weight

std::string_view fontBytes(Weight weight) { return fontFiles()[ordinal(weight)].bytes; }

}  // namespace ashlar

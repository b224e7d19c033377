#include "core/grammar/effect.h"

#include "core/base/error.h"
#include "core/grammar/generate.h"
#include "core/settings/sample.h"

namespace ashlar {

bool hasEffect(const SettingRow& row, const Settings& requested, const Plan& plan) {
  return row.colourOnly || std::ranges::any_of(representativeValues(row, requested), [&](const SettingValue& value) {
           if (value == row.field.get(requested)) return false;
           Settings other = requested;
           row.field.set(other, value);
           try {
             return !sameGeometry(plan, generatePlan(other));
           } catch (const InputError&) {
             return true;  // it makes a building that is too large
           }
         });
}

}  // namespace ashlar

#include <cmath>

#include "core/grammar/claims.h"
#include "core/grammar/stages.h"

namespace ashlar {
namespace {

/// One place where a rule may stand a piece.
struct Spot {
  int bay;                    ///< whose facts the rule reads
  Interval room;              ///< the piece is centred here, and fills it if the rule gives no width
  std::optional<int> number;  ///< for its id, where that is not the bay's
  std::optional<End> corner;
  bool onCentreLine = false;
};
using Spots = std::vector<Spot>;

Interval point(Metres at) { return {at, at}; }

/// Each bay owns the line on its side away from the centre.
Spots lineSpots(const Wall& wall) {
  Spots spots;
  for (int line = 1; line < wall.bayCount(); ++line) {
    const int inner = 2 * line > wall.bayCount() ? line - 1 : line;
    spots.push_back({inner, point(wall.bay(line).span.start), line, std::nullopt, 2 * line == wall.bayCount()});
  }
  return spots;
}

Spots zoneSpots(const Wall& wall) {
  Spots spots;
  for (int bay = 0; bay < wall.bayCount(); ++bay) {
    if (!wall.bay(bay).zone) continue;
    if (bay == 0 || wall.bay(bay - 1).zone != wall.bay(bay).zone) spots.push_back({bay, wall.bay(bay).span});
    spots.back().room.end = wall.bay(bay).span.end;
  }
  return spots;
}

/// Even stations between the corners. `share` of them are used, from the corners inward.
Spots spacedSpots(const Wall& wall, Metres margin, Metres spacing, double share) {
  const Interval line = wall.span.grown(-margin);
  const int gaps = static_cast<int>(std::lround(line.length() / spacing));
  const int perHalf = gaps / 2;
  Spots spots;
  for (int i = 1; i < gaps; ++i) {
    const Metres at = line.start + (line.length() * i / gaps);
    if (std::min(i, gaps - i) <= std::ceil(share * perHalf)) spots.push_back({wall.bayAt(at), point(at), i});
  }
  return spots;
}

/// Front and back walls own the corners, so that both ends of a front match.
Spots cornerSpots(const Wall& wall) {
  Spots spots;
  for (const End end : kAll<End>) {
    if (!runsAlongX(wall.side) || wall.corners[end] != Corner::Outer) continue;
    if (wall.meetsPartyWall[end] || wall.looksOnto(Outlook::Party)) continue;
    spots.push_back({wall.endBay(end), point(endOf(wall.span, end)), static_cast<int>(ordinal(end)), end});
  }
  return spots;
}

Spots spotsFor(const Composer& composer, const Rule& rule, const Wall& wall) {
  switch (rule.at) {
    case Station::Line:
      return lineSpots(wall);
    case Station::Zone:
      return zoneSpots(wall);
    case Station::Centre:
      return {{wall.bayCount() / 2, wall.span}};
    case Station::Spaced:
      return spacedSpots(wall, composer.value(rule.margin), composer.value(rule.spacing), composer.value(rule.share));
    case Station::Corner:
    case Station::Post:
      return cornerSpots(wall);
    case Station::Bay:
      break;
  }
  Spots spots;
  for (int bay = 0; bay < wall.bayCount(); ++bay) spots.push_back({bay, wall.bay(bay).span});
  return spots;
}

void setSpan(const Composer& composer, const Rule& rule, const Module& module, const Spot& spot, Placement& piece) {
  const Interval room = spot.room.grown(-composer.value(rule.margin));
  const Metres width = composer.value(rule.width, spot.room.length() > 0 ? room.length() : module.usual.width);
  piece.span = Interval::around(room.centre(), width);
  if (spot.corner) {
    // A corner piece wraps round from its back plane; a post stands on the corner's diagonal.
    const bool wraps = rule.at == Station::Corner;
    const Metres tip = spot.room.start + (outward(*spot.corner) * (piece.normalOffset + (wraps ? 0 : piece.depth)));
    piece.span = Interval::between(tip, tip - (outward(*spot.corner) * width));
    if (wraps) piece.corners[*spot.corner] = Corner::Outer;
  }
  piece.span = piece.span.snapped();
}

/// A piece stays on its wall, and as far from an inner corner as it projects: then no two can meet across one.
bool fitsWall(const Wall& wall, const Placement& piece) {
  const Metres projection = std::max(0.0, piece.projection().end);
  Interval allowed;
  for (const End end : kAll<End>) {
    const Metres beyond = wall.corners[end] == Corner::Inner ? -projection : projection;
    setEnd(allowed, end, endOf(wall.span, end) + (outward(end) * beyond));
  }
  return allowed.holds(piece.span) && std::min(piece.span.length(), piece.y.length()) > kSmallestPiece;
}

}  // namespace

void placePieces(const Composer& composer, const Wall& wall) {
  Claims claims(*wall.tier);
  Facts facts = wall.facts;
  for (const Rule* rule : composer.rulesFor(RuleTable::Pieces, wall)) {
    const Spots spots = spotsFor(composer, *rule, wall);
    for (const int floor : Composer::floorsFor(*rule, wall)) {
      for (const Spot& spot : spots) {
        wall.describeCell(floor, spot.bay, facts);
        if (spot.onCentreLine) facts[Fact::FromCentre] = -1;
        const ModuleChoice* choice = rule->pick(composer.plan.settings, facts);
        if (choice == nullptr) continue;
        Placement piece = composer.draft(*rule, *choice, rule->layer);
        piece.y = composer.heightsFor(*rule, *choice->module, wall, floor);
        setSpan(composer, *rule, *choice->module, spot, piece);
        const Metres reach = choice->module->overhang.beside;
        if (!fitsWall(wall, piece) || !composer.staysOnLot(piece, wall, reach) || !claims.tryClaim(piece)) continue;
        if (rule->from == Datum::Floor) piece.name.floor = floor;
        piece.name.bay = spot.number.value_or(spot.bay);
        composer.place(piece, wall.bay(wall.bayAt(piece.span.centre())).edge);
      }
    }
  }
}

}  // namespace ashlar

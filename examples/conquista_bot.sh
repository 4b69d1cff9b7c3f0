#!/bin/sh
# Plays one round of Conquista as a pipeline: mosquitto_sub hears, jq decides, mosquitto_pub speaks.
# Each starts once, so the bot keeps up with a fast match. docs/bots/mqtt.md explains it.
set -eu

# The strategy: upgrade each city once, then throw it at the nearest that is not ours.
strategy='def orders($seat):
  ([.teams | group_by(.team)[] | map(.seat) | select(any(. == $seat))][0] // [$seat]) as $ours
  | .cities | map(select(.owner | IN($ours[]) | not)) as $others | .[] | select(.owner == $seat) | . as $city
  | if .level == 1 and .population >= 10 then {type: "upgrade", city: .id}
    elif .population >= 15 and $others != [] then
      ($others | min_by(hypot(.x - $city.x; .y - $city.y))) as $target
      | {type: "send", from: .id, to: $target.id, mode: 3}
    else empty end;'

# The lobby sends an array every second. The first proves that the subscription stands, so it is safe to join.
round='foreach inputs as $heard ({turn: 0}; .say = []
  | if $heard | type == "array" then
      .say = [if .asked then {type: "ping"} else {type: "join", name: $name, feed: true} end] | .asked = true
    elif $heard.type == "joined" then .seat = $heard.seat | .say = [{type: "ready"}]
    elif $heard.type == "error" and .seat == null then "No seat: \($heard.message)\n" | halt_error(1)
    elif $heard.type | IN("unseated", "closing") then
      "The seat is gone: \($heard.reason // "Sala is closing")\n" | halt_error(1)
    elif $heard.phase == "playing" and $heard.tick >= .turn then
      .seat as $seat | .turn = $heard.tick + 15 | .say = [($heard.state | orders($seat)), {type: "ping"}]
    elif $heard.phase == "finished" then
      $heard.result.winners as $winners
      | (if .seat | IN($winners[]) then "won" elif $winners == [] then "drew" else "lost" end) as $ending
      | "\($name) \($ending) at tick \($heard.tick)\n" | halt_error(0)
    else . end;
  .say[] + {key: $key, inbox: $inbox})'

random() { od -An -N"$1" -tx1 /dev/urandom | tr -d ' \n'; }
fail() { printf '%s\n' "$1" >&2; exit 1; }
broker=${SALA_BROKER:-mqtt://localhost:1883} name=${SALA_NAME:-Shell $(random 2)}
key=$(random 16) inbox=$(random 16) root=${SALA_TOPIC_PREFIX:+${SALA_TOPIC_PREFIX%/}/}
clients=${broker%/}/${root}clients
table=$clients/conquista/sala
[ "${SALA_MATCH:-main}" = main ] || table=$table/$SALA_MATCH
set -- ${SALA_PASSWORD:+-u sala -P "$SALA_PASSWORD"}

for tool in mosquitto_sub mosquitto_pub jq; do command -v $tool >/dev/null || fail "Install $tool first."; done
lobby=$(mosquitto_sub -L "$clients/lobby/online" "$@" -C 1 -W 10 2>&1) ||
  fail "Cannot reach Sala at $broker: ${lobby:-no answer}"

# Named pipes, since the shell gives the process id and the status of only the last part of a plain pipeline.
pipes=$(mktemp -d)
mkfifo "$pipes/heard" "$pipes/said"
mosquitto_sub -L "$clients/inbox/$inbox" -t "${root}clients/lobby/online" "$@" >"$pipes/heard" & ears=$!
mosquitto_pub -L "$table" "$@" -l <"$pipes/said" & mouth=$!
jq -nc --unbuffered --arg name "$name" --arg key "$key" --arg inbox "$inbox" "$strategy $round" \
  <"$pipes/heard" >"$pipes/said" 2>"$pipes/ending" & brain=$!

finish() {
  kill -KILL $ears $brain $mouth || true
  wait
  rm -r "$pipes"
  mosquitto_pub -L "$table" "$@" -m "{\"type\": \"leave\", \"key\": \"$key\"}" || true
} 2>/dev/null
trap 'finish "$@"' EXIT
trap 'exit 1' HUP INT TERM
wait $brain || fail "$(cat "$pipes/ending")"
cat "$pipes/ending"

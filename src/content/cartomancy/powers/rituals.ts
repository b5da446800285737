/** C56: the four circles, from the least up. */
export const RITUAL_CIRCLES = {
  possible: {
    name: "Possible",
    reach: "what hands could also do, such as ruining a harvest or sinking a boat",
    moment: "dawn or dusk",
    assistants: "a few",
    time: "an hour",
    sacrifice: "something fitting",
  },
  extraordinary: {
    name: "Extraordinary",
    reach: "what would take an army or a freak of luck, such as moving a harbour's mouth",
    moment: "a full moon",
    assistants: "dozens",
    time: "several hours",
    sacrifice: "something rare",
  },
  supernatural: {
    name: "Supernatural",
    reach: "what nature forbids, such as opening a door on another world",
    moment: "a solstice or an equinox",
    assistants: "hundreds",
    time: "a day",
    sacrifice: "something hard to believe",
  },
  impossible: {
    name: "Impossible",
    reach: "what magic itself forbids, such as taking a year out of history",
    moment: "an eclipse",
    assistants: "thousands",
    time: "a week",
    sacrifice: "something unforgivable",
  },
};

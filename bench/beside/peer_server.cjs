// Shuffle ten and pick one, on boardgame.io. This runs from the folder that it is installed in.
process.env.NODE_ENV = "production";
const { FlatFile, Server } = require("boardgame.io/server");

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const game = {
  name: "hand",
  disableUndo: true,
  setup: () => ({ hand: [], card: null }),
  moves: {
    shuffle: ({ random }) => ({ hand: random.Shuffle(CARDS), card: null }),
    pick: ({ G }, position) => ({ hand: [], card: G.hand[position - 1] }),
  },
  playerView: ({ G }) => ({ card: G.card }),
};

const { app, db } = Server({ games: [game], db: new FlatFile({ dir: `${__dirname}/matches` }), origins: [] });
app.use((context) => { context.body = ""; });
// Not run(), which listens on every address.
db.connect().then(() => {
  const listening = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${listening.address().port}`));
});

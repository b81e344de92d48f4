process.once('message', async ({ file, name, args }) =>
  process.send(await (await import(`./${file}.ts`))[name](...args)),
);

// CommonJS, because `require` is the only way to load a bundled library both late and synchronously.
module.exports = () => require("markdown-it");

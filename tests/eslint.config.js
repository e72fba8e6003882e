import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: {globals: globals.browser},
    rules: {
      'complexity': ['error', 20],
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'quotes': ['error', 'single'],
      'semi': 'error',
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(
          (property) => ({property, message: 'A level\'s words must stay text: use textContent.'}))],
    },
  },
  {files: ['tests/**'], languageOptions: {globals: globals.node}},
];

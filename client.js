// Built from web/index.tsx by scripts/build-client.mjs. Do not edit.
window.__ModuleLoader__.load({ id: 'dsh-growth-workbench', factory: (require) => {
'use strict'; const hostRequire = require, module = { exports: {} }, exports = module.exports;
"use strict";var p=Object.defineProperty;var e=Object.getOwnPropertyDescriptor;var r=Object.getOwnPropertyNames;var s=Object.prototype.hasOwnProperty;var x=(n,t)=>{for(var i in t)p(n,i,{get:t[i],enumerable:!0})},a=(n,t,i,c)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of r(t))!s.call(n,o)&&o!==i&&p(n,o,{get:()=>t[o],enumerable:!(c=e(t,o))||c.enumerable});return n};var d=n=>a(p({},"__esModule",{value:!0}),n);var j={};x(j,{apply:()=>g,inject:()=>f});module.exports=d(j);var f=[];function g(){}

return module.exports; } });

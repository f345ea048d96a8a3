#include "model/tree.h"

const char *const TREE_KIND_WORDS[] = {"empty", "text", "list", "map", NULL};

Tree *tree_new(TreeKind kind) {
    Tree *tree = g_new0(Tree, 1);
    tree->kind = kind;
    tree->children = g_ptr_array_new_with_free_func((GDestroyNotify)tree_free);
    return tree;
}

void tree_free(Tree *tree) {
    if (!tree)
        return;
    g_free(tree->key);
    g_free(tree->text);
    g_ptr_array_unref(tree->children);
    g_free(tree);
}
